package dev.snakekit.core.replay;

import dev.snakekit.core.replay.RulesDescription.Line;

/** Writes a replay, in the earliest version of the format that can hold it. */
final class ReplayWriter {
    private ReplayWriter() {}

    static String write(Replay replay) {
        int version = RulesDescription.version(replay.rules());
        StringBuilder text = new StringBuilder(ReplayLines.TITLE + " " + version + "\n");
        replay.notes().forEach((key, value) -> text.append(new Line("note", key + " = " + value)));
        text.append(RulesDescription.of(replay));
        text.append(new Line("seed", String.valueOf(replay.seed())));
        text.append(new Line("ticks", String.valueOf(replay.ticks())));
        if (version > 1) {
            replay.ending().ifPresent(reason -> text.append(new Line("ending", reason)));
        }
        for (int player = 0; player < replay.rules().players(); player++) {
            text.append(new Line("result", replay.results.get(player).toString()));
            replay.moves.get(player).write(RulesDescription.WIDTH, runs -> text.append(new Line("moves", runs)));
        }
        return text.append("end\n").toString();
    }
}
