package dev.snakekit.web;

import dev.snakekit.play.sound.Sound;
import dev.snakekit.play.sound.Speaker;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.webaudio.AudioBuffer;
import org.teavm.jso.webaudio.AudioBufferSourceNode;
import org.teavm.jso.webaudio.AudioContext;

/** Plays sounds through Web Audio, which a browser lets start only within a key press or a tap. */
final class BrowserSpeaker implements Speaker {
    /** After once or twice this much silence the audio device is let go, as it drains a battery even then. */
    private static final int QUIET_MILLIS = 10_000;

    private final Map<Sound, AudioBuffer> buffers = new EnumMap<>(Sound.class);
    private @Nullable AudioContext context;
    private boolean awake;
    private boolean usedLately;

    BrowserSpeaker() {
        Window.current().addEventListener("keydown", event -> open());
        Window.current().addEventListener("pointerup", event -> open());
    }

    private void open() {
        if (context == null && isAllowed()) {
            context = new AudioContext();
            keepAwake(context);
        }
    }

    @Override
    public void play(Sound sound) {
        AudioContext audio = context;
        if (audio != null) {
            keepAwake(audio);
            AudioBufferSourceNode source = audio.createBufferSource();
            source.setBuffer(buffers.computeIfAbsent(sound, unheard -> buffer(audio, unheard.samples())));
            source.connect(audio.getDestination());
            source.start();
        }
    }

    private void keepAwake(AudioContext audio) {
        usedLately = true;
        // The browser may have stopped it too, as for a telephone call.
        if (!awake || !audio.getState().equals(AudioContext.STATE_RUNNING)) {
            audio.resume();
        }
        if (!awake) {
            restIfUnused(audio);
        }
    }

    /** Looks now and then, as setting a timer for each sound would slow the frame of each meal. */
    private void restIfUnused(AudioContext audio) {
        awake = usedLately;
        usedLately = false;
        if (awake) {
            Window.setTimeout(() -> restIfUnused(audio), QUIET_MILLIS);
        } else {
            audio.suspend();
        }
    }

    private static AudioBuffer buffer(AudioContext audio, float[] samples) {
        AudioBuffer buffer = audio.createBuffer(1, samples.length, Sound.SAMPLE_RATE);
        buffer.copyToChannel(samples, 0);
        return buffer;
    }

    /** Not every key counts: Escape does not. */
    @JSBody(script = "return navigator.userActivation.isActive;")
    private static native boolean isAllowed();
}
