package dev.snakekit.tui;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snakekit.play.input.Clipboard;
import java.io.PrintWriter;
import java.util.Base64;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;

/** Copies by OSC 52. A terminal does not say whether it obeyed, so the texts are also kept for printing. */
final class TerminalClipboard implements Clipboard {
    private final PrintWriter terminal;
    private final Set<String> copied = new CopyOnWriteArraySet<>();

    TerminalClipboard(PrintWriter terminal) {
        this.terminal = terminal;
    }

    @Override
    public void copy(String text) {
        copied.add(text);
        terminal.print("\033]52;c;" + Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) + "\007");
        terminal.flush();
    }

    @Override
    public boolean printsOnExit() {
        return true;
    }

    /** Call it once the shell's screen is back. */
    void printCopied() {
        copied.forEach(terminal::println);
        terminal.flush();
    }
}
