package dev.snakekit.bench.frontend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.ProcessBuilder.Redirect;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** An X server with a window manager, whose pixels can be read as it draws them. */
final class Desktop implements AutoCloseable {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 1024;

    private final Process server;
    private final Process manager;
    private final String display;
    private final ByteBuffer screen;

    Desktop(Path folder) throws IOException, InterruptedException {
        String size = WIDTH + "x" + HEIGHT + "x24";
        server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size, "-fbdir", folder.toString())
                .redirectError(Redirect.DISCARD)
                .start();
        display = ":" + new BufferedReader(new InputStreamReader(server.getInputStream(), UTF_8)).readLine();
        manager = new ProcessBuilder("env", "DISPLAY=" + display, "openbox", "--startup", "echo ready")
                .redirectError(Redirect.DISCARD)
                .start();
        new BufferedReader(new InputStreamReader(manager.getInputStream(), UTF_8)).readLine();
        try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
            int bytes = 4 * WIDTH * HEIGHT;
            screen = file.map(FileChannel.MapMode.READ_ONLY, file.size() - bytes, bytes);
        }
    }

    String display() {
        return display;
    }

    /** Whether anything is bright green, as a snake is and no window frame or blank window is. */
    boolean showsGreen() {
        for (int y = 0; y < HEIGHT; y += 12) {
            for (int x = 0; x < WIDTH; x += 12) {
                int pixel = 4 * (y * WIDTH + x);
                int green = screen.get(pixel + 1) & 0xff;
                if (green > 40 + Math.max(screen.get(pixel) & 0xff, screen.get(pixel + 2) & 0xff)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public void close() {
        manager.destroy();
        server.destroy();
        server.onExit().join();
    }
}
