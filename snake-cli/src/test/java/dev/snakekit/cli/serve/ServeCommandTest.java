package dev.snakekit.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.battlesnake.RemoteSnake;
import dev.snakekit.battlesnake.Ruleset;
import dev.snakekit.cli.SnakeCommand;
import dev.snakekit.core.Game;
import dev.snakekit.core.bot.Rival;
import java.io.BufferedReader;
import java.io.PipedReader;
import java.io.PipedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ServeCommandTest {
    @Test
    @Timeout(60)
    void servesOnLoopbackWhereItSaysAndHoldsItsPort() throws Exception {
        PipedReader said = new PipedReader();
        PrintWriter out = new PrintWriter(new PipedWriter(said));
        Thread serving =
                new Thread(() -> SnakeCommand.commandLine().setOut(out).execute("serve", "--bot=medium", "--port=0"));
        serving.start();
        try {
            String line = new BufferedReader(said).readLine();
            assertThat(line).startsWith("Serving medium at http://127.0.0.1:");
            URI address = URI.create(line.substring(line.indexOf("http")));
            Game game = Game.start(Ruleset.STANDARD.rules(2), 0);
            RemoteSnake served = RemoteSnake.connect(address, Duration.ofSeconds(20));
            for (int player = 0; player < 2; player++) {
                assertThat(served.create().choose(game, player))
                        .isEqualTo(Rival.MEDIUM.create().choose(game, player));
            }

            StringWriter err = new StringWriter();
            assertThat(SnakeCommand.commandLine()
                            .setErr(new PrintWriter(err))
                            .execute("serve", "--port=" + address.getPort()))
                    .isEqualTo(1);
            assertThat(err.toString())
                    .startsWith("snake: cannot listen on 127.0.0.1")
                    .hasLineCount(1);
        } finally {
            serving.interrupt();
            serving.join();
        }
    }
}
