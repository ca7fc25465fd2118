package dev.snakekit.web;

import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;

/** The DOM's event for a mouse, a finger or a pen, for which TeaVM has no type. */
interface PointerEvent extends Event {
    @JSProperty
    double getClientX();

    @JSProperty
    double getClientY();

    /** The button that went down or came up; 0 for the main one and for a finger. */
    @JSProperty
    int getButton();

    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();
}
