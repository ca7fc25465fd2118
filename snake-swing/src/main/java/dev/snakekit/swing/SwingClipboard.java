package dev.snakekit.swing;

import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;

/** The system's clipboard. While another program has it open, as Windows allows, it takes and gives nothing. */
final class SwingClipboard {
    private SwingClipboard() {}

    static void write(String text) {
        try {
            Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
        } catch (IllegalStateException inUse) {
            Toolkit.getDefaultToolkit().beep();
        }
    }

    /** Empty if it holds no text. */
    static String read() {
        try {
            return (String) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
        } catch (UnsupportedFlavorException | IOException | IllegalStateException noText) {
            return "";
        }
    }
}
