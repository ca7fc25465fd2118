import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Wraps a PNG of 256 by 256 pixels as the icon files of Windows and macOS. Its arguments are the PNG and a folder. */
final class Icons {
    public static void main(String[] args) throws IOException {
        byte[] png = Files.readAllBytes(Path.of(args[0]));
        Files.write(Path.of(args[1], "snake.ico"), ico(png));
        Files.write(Path.of(args[1], "snake.icns"), icns(png));
    }

    private static byte[] ico(byte[] png) {
        int header = 22;
        ByteBuffer file = ByteBuffer.allocate(header + png.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(new byte[] {0, 0, 1, 0, 1, 0}); // an icon, of one image
        file.put(new byte[] {0, 0, 0, 0, 1, 0, 32, 0}); // 256 by 256, no palette, one plane, 32 bits a pixel
        return file.putInt(png.length).putInt(header).put(png).array();
    }

    private static byte[] icns(byte[] png) {
        ByteBuffer file = ByteBuffer.allocate(16 + png.length);
        file.put("icns".getBytes(StandardCharsets.US_ASCII)).putInt(file.capacity());
        file.put("ic08".getBytes(StandardCharsets.US_ASCII)).putInt(8 + png.length); // 256 by 256
        return file.put(png).array();
    }
}
