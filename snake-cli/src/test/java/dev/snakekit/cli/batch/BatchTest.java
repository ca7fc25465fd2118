package dev.snakekit.cli.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snakekit.cli.bots.NamedBot;
import dev.snakekit.core.Providers;
import dev.snakekit.core.Rules;
import dev.snakekit.core.bot.Rival;
import dev.snakekit.play.store.ReplayFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchTest {
    @Test
    void aNameTakenDuringTheRunGetsANumber(@TempDir Path folder) throws IOException {
        Path taken = Files.writeString(folder.resolve("easy-3.replay"), "mine");
        List<NamedBot> bots = List.of(new NamedBot("easy", "easy", Rival.EASY::create, null));

        GameRunner.Played played = new GameRunner(1, new RecordFolder(folder, false, Providers.builtIn()))
                .play(Rules.builder().build(), 3, bots, "easy", 3);

        assertThat(played.remarks()).singleElement().asString().contains("easy-3-2.replay");
        assertThat(ReplayFiles.read(folder.resolve("easy-3-2.replay")).seed()).isEqualTo(3);
        assertThat(taken).hasContent("mine");
    }

    @Test
    void progressShowsOnlyOnATerminalAndLeavesNothingBehind() {
        for (boolean terminal : new boolean[] {false, true}) {
            StringWriter shown = new StringWriter();
            try (ProgressLog progress = new ProgressLog(new PrintWriter(shown), 2000, terminal)) {
                progress.count(List.of());
                progress.show();
            }

            assertThat(shown.toString()).matches(terminal ? "1 of 2,000 games, \\d+ s\r +\r" : "");
        }
    }
}
