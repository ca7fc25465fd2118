package dev.snakekit.tui;

import static org.assertj.core.api.Assertions.assertThat;

import com.googlecode.lanterna.input.KeyStroke;
import com.googlecode.lanterna.screen.Screen;
import com.googlecode.lanterna.screen.TerminalScreen;
import com.googlecode.lanterna.terminal.virtual.DefaultVirtualTerminal;
import dev.snakekit.core.Game;
import dev.snakekit.play.Arcade;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WithoutJLineTest {
    @Test
    void aHostWithItsOwnScreenPlays() throws Exception {
        URL[] path = Stream.of(Game.class, Arcade.class, SnakeScreen.class, Screen.class, Host.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader loader = new URLClassLoader(path, null)) {
            Callable<?> host = (Callable<?>)
                    loader.loadClass(Host.class.getName()).getConstructor().newInstance();
            assertThat(host.call()).isEqualTo(true);
        }
    }

    public static final class Host implements Callable<Boolean> {
        @Override
        public Boolean call() throws IOException {
            DefaultVirtualTerminal terminal = new DefaultVirtualTerminal();
            terminal.addInput(new KeyStroke('c', true, false));
            Arcade arcade = Arcade.builder().build();
            SnakeScreen game = new SnakeScreen(new TerminalScreen(terminal), arcade);
            game.draw(System.nanoTime());
            game.play();
            return arcade.isFinished();
        }
    }
}
