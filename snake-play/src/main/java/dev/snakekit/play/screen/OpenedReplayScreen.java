package dev.snakekit.play.screen;

import dev.snakekit.core.replay.Replay;
import dev.snakekit.core.replay.RulesDescription;
import dev.snakekit.play.data.ReplayCheck;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.match.Lineup;
import dev.snakekit.play.scene.Block;
import dev.snakekit.play.screen.Choices.Choice;
import java.util.List;
import java.util.Optional;

/** A replay from a file. Once its moves have been checked, it can be watched or, if it is unfinished, continued. */
final class OpenedReplayScreen extends StoreScreen {
    private final Replay replay;
    private Optional<Saves.Loaded> checked = Optional.empty();
    private List<Block> blocks = List.of();

    OpenedReplayScreen(Navigator screens, Replay replay) {
        super(screens);
        this.replay = replay;
        await("files.checking", new ReplayCheck(replay), verdict -> {
            checked = verdict.game();
            blocks = checked.map(this::result)
                    .orElseGet(() -> List.of(new Block.Text(session.text("files.mismatch", verdict.mismatch()))));
        });
    }

    private List<Block> result(Saves.Loaded game) {
        Lineup lineup = Lineup.fromNotes(replay.rules().players(), replay.notes());
        return List.of(
                new Block.Text(session.text(game.save().heading())),
                new Block.Stats(Wording.scores(session.texts(), game.recorder().game(), lineup)),
                new Block.Text(session.text("files.checked", replay.ticks())));
    }

    @Override
    String title() {
        return session.text("files.replay");
    }

    @Override
    List<Block> blocks() {
        return blocks;
    }

    @Override
    List<Choice> choices() {
        boolean canContinue = !replay.isFinished()
                && RulesDescription.isComplete(replay.rules())
                && session.config.keepsSaves()
                && session.config.canContinue(replay);
        return List.of(
                Choice.of(session.text("files.watch"), "", () -> screens.open(new ReplayScreen(screens, replay, false)))
                        .shownIf(checked.isPresent()),
                Choice.of(session.text("button.continue"), "", () -> checked.ifPresent(this::carryOn))
                        .shownIf(checked.isPresent() && canContinue),
                back());
    }

    private void carryOn(Saves.Loaded game) {
        Saves.Slot slot = session.config.store().saves().newSlot();
        slot.save(replay);
        session.resume(game, slot);
        screens.show(new PausedScreen(screens));
    }
}
