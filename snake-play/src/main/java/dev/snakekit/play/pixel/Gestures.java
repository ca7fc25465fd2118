package dev.snakekit.play.pixel;

import dev.snakekit.play.input.Input;
import dev.snakekit.play.view.FingerScroll;
import dev.snakekit.play.view.Pointer;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** Tells what a pointer does to one renderer's pictures: tap, hold, swipe, scroll or seek. Places are the toolkit's. */
final class Gestures {
    private static final double SWIPE = 24;
    private static final double WHEEL_NOTCH = 60;
    private static final long HOLD = 600_000_000;

    private enum Drag {
        SWIPES,
        SCROLLS,
        SEEKS,
        NOTHING
    }

    private final PixelRenderer renderer;
    private final Painter painter;
    private final LongSupplier nanoClock;
    private final Consumer<Optional<Input>> update;
    private final Pointer pointer = new Pointer(SWIPE);
    private final FingerScroll scroll = new FingerScroll();
    private Drag drag = Drag.NOTHING;
    private Runnable cancelHold = () -> {};

    /** {@code update} passes on the input, if there is any, and draws. */
    Gestures(PixelRenderer renderer, Painter painter, LongSupplier nanoClock, Consumer<Optional<Input>> update) {
        this.renderer = renderer;
        this.painter = painter;
        this.nanoClock = nanoClock;
        this.update = update;
    }

    void move(double x, double y) {
        if (clickAt(x, y).orElse(null) instanceof Input.Pick pick) {
            send(new Input.Hover(pick.item()));
        }
    }

    void press(double x, double y, boolean byFinger) {
        cancelHold.run();
        pointer.press(x, y);
        scroll.press(y, nanoClock.getAsLong());
        if (renderer.seeksAt(x * renderer.scale, y * renderer.scale)) {
            drag = Drag.SEEKS;
            drag(x, y);
        } else {
            drag = renderer.showsPage() ? Drag.SCROLLS : Drag.SWIPES;
        }
        if (byFinger
                && drag == Drag.SCROLLS
                && clickAt(x, y).orElse(null) instanceof Input.Pick pick
                && pick.step() == 0) {
            cancelHold = painter.after(HOLD, () -> hold(pick.item()));
        }
    }

    /** A finger can neither hover over a row nor press Delete on it, so holding it does both. */
    private void hold(int item) {
        if (drag == Drag.SCROLLS && !scroll.isScrolling()) {
            drag = Drag.NOTHING;
            send(new Input.Hover(item));
            send(Input.Key.DELETE);
        }
    }

    void drag(double x, double y) {
        Optional<Input> swipe = pointer.drag(x, y);
        if (drag == Drag.SWIPES) {
            swipe.ifPresent(this::send);
        } else if (drag == Drag.SEEKS) {
            renderer.seekTo(x * renderer.scale).ifPresent(this::send);
        } else if (drag == Drag.SCROLLS) {
            scrollBy(scroll.drag(y, nanoClock.getAsLong()));
        }
    }

    void release(double x, double y) {
        cancelHold.run();
        drag(x, y);
        Drag ended = drag;
        drag = Drag.NOTHING;
        boolean still = pointer.release();
        if (ended == Drag.SCROLLS && scroll.isScrolling()) {
            scroll.release(nanoClock.getAsLong());
            update.accept(Optional.empty());
        } else if (still && (ended == Drag.SWIPES || ended == Drag.SCROLLS)) {
            clickAt(x, y).ifPresent(this::send);
        }
    }

    /** Drops a press that is under way, as its picture has gone. */
    void cancel() {
        cancelHold.run();
    }

    void wheel(double notches) {
        if (renderer.showsPage()) {
            scrollBy(notches * WHEEL_NOTCH);
        } else {
            pointer.turn(notches).ifPresent(this::send);
        }
    }

    /** Moves a flicked page on, before a frame. Returns whether it is still moving. */
    boolean coast() {
        if (scroll.isCoasting()) {
            double distance = scroll.coast(nanoClock.getAsLong());
            if (distance != 0 && !renderer.scrollBy(distance * renderer.scale)) {
                scroll.stop();
            }
        }
        return scroll.isCoasting();
    }

    private void scrollBy(double distance) {
        if (renderer.scrollBy(distance * renderer.scale)) {
            update.accept(Optional.empty());
        }
    }

    private Optional<Input> clickAt(double x, double y) {
        return renderer.clickAt(x * renderer.scale, y * renderer.scale);
    }

    private void send(Input input) {
        update.accept(Optional.of(input));
    }
}
