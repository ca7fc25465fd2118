package example;

import static org.junit.jupiter.api.Assertions.assertTrue;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class TerminalHostTest {
    @Test
    void theGameIsDrawnAndGivesTheScreenBack() throws IOException {
        DefaultVirtualTerminal terminal = new DefaultVirtualTerminal();
        try (Screen screen = new TerminalScreen(terminal)) {
            screen.startScreen();
            terminal.addInput(new KeyStroke('q', false, false));
            TerminalHost.takeABreak(screen);
            assertTrue(terminal.toString().contains("Score 0"), terminal::toString);
        }
    }
}
