package example;

import dev.snakekit.core.Preset;
import dev.snakekit.core.bot.Autopilot;
import dev.snakekit.core.bot.Bot;
import dev.snakekit.core.replay.Playback;
import dev.snakekit.core.replay.Recorder;
import dev.snakekit.core.replay.Replay;

/** Records a game, then verifies it and seeks in it. */
public class Recording {
    public static void main(String[] args) {
        Recorder recorder = new Recorder(Preset.CLASSIC.rules(), 42L);
        Bot bot = new Autopilot();
        while (!recorder.game().isOver()) {
            recorder.step(bot.choose(recorder.game(), 0));
        }
        String text = recorder.replay().toText();

        Replay replay = Replay.read("game.replay", text); // or throws FormatException
        boolean honest = replay.verify().holds();
        Playback playback = new Playback(replay);
        playback.seek(100); // playback.game() is now at tick 100
        System.out.println(honest + " " + playback.game().ticks());
    }
}
