package dev.snakekit.web;

import dev.snakekit.play.input.Input;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.file.Blob;
import org.teavm.jso.file.File;

/** Opens the files that are chosen or dropped on the page, and saves others as downloads. */
final class BrowserFiles {
    /** More than any replay or level takes in any encoding, so that a larger file is refused unread for its length. */
    private static final int MOST_BYTES = 40 << 20;

    private static final int DOWNLOAD_MILLIS = 60_000;

    private final HTMLElement chooser = HTMLDocument.current().getElementById("chooser");
    private final Consumer<Input> game;

    BrowserFiles(Consumer<Input> game) {
        this.game = game;
    }

    void offer() {
        chooser.addEventListener("change", event -> {
            read(firstFile(chooser));
            // Or choosing the same file again would be no change.
            clear(chooser);
        });
        Window.current().addEventListener("dragover", Event::preventDefault);
        Window.current().addEventListener("drop", (DragEvent event) -> {
            event.preventDefault();
            read(firstFile(event.getDataTransfer()));
        });
        game.accept(new Input.FileDialogs(() -> chooser.click(), BrowserFiles::download));
    }

    /** Unlike {@code Blob.text}, a reader also knows UTF-16 by its mark. A file that cannot be read counts as empty. */
    private void read(@Nullable File file) {
        if (file != null) {
            FileReader reader = new FileReader();
            reader.setOnloadend(event -> {
                String text = reader.getResult();
                game.accept(new Input.FileOpened(file.getName(), text == null ? "" : text));
            });
            reader.readAsText(file.slice(0, MOST_BYTES));
        }
    }

    private static void download(String name, String text) {
        String address = addressOf(text);
        HTMLElement link = HTMLDocument.current().createElement("a");
        link.setAttribute("href", address);
        link.setAttribute("download", name);
        link.click();
        Window.setTimeout(() -> revoke(address), DOWNLOAD_MILLIS);
    }

    @JSBody(params = "holder", script = "return holder.files.item(0);")
    private static native @Nullable File firstFile(JSObject holder);

    @JSBody(params = "input", script = "input.value = '';")
    private static native void clear(HTMLElement input);

    /** Not as plain text, to which phones add {@code .txt}. */
    @JSBody(
            params = "text",
            script = "return URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));")
    private static native String addressOf(String text);

    @JSBody(params = "address", script = "URL.revokeObjectURL(address);")
    private static native void revoke(String address);

    private interface DragEvent extends Event {
        @JSProperty
        JSObject getDataTransfer();
    }

    @JSClass(name = "FileReader")
    private static final class FileReader implements JSObject {
        @JSProperty
        native void setOnloadend(EventListener<Event> listener);

        @JSProperty
        native @Nullable String getResult();

        native void readAsText(Blob blob);
    }
}
