import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.snakekit.play.pixel.PixelView;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.LZMAOutputStream;

/** Writes {@code target/site}: the page, with TeaVM's output inside it, and the files that let it be installed. */
final class SiteWriter {
    private static final Path SOURCE = Path.of("src", "site");
    private static final Path COMPILED = Path.of("target", "teavm");
    private static final Path LICENCES = Path.of("../snake-cli/src/main/resources/META-INF/licenses");
    private static final Path SITE = Path.of("target", "site");

    private SiteWriter() {}

    public static void main(String[] args) throws IOException {
        Files.createDirectories(SITE);
        for (String name : List.of("manifest.webmanifest", "service-worker.js")) {
            Files.copy(SOURCE.resolve(name), SITE.resolve(name), REPLACE_EXISTING);
        }
        Files.copy(Path.of("../LICENSE"), SITE.resolve("LICENSE.txt"), REPLACE_EXISTING);
        Files.copy(LICENCES.resolve("Apache-2.0.txt"), SITE.resolve("Apache-2.0.txt"), REPLACE_EXISTING);
        for (int side : List.of(192, 512)) {
            Files.write(SITE.resolve("icon-" + side + ".png"), icon(side));
        }
        byte[] code = Files.readAllBytes(COMPILED.resolve("classes.wasm"));
        Base64.Encoder base64 = Base64.getEncoder();
        String page = Files.readString(SOURCE.resolve("index.html"))
                .replace("{{icon}}", base64.encodeToString(icon(32)))
                .replace("{{runtime}}", Files.readString(COMPILED.resolve("classes.wasm-runtime.js")))
                .replace("{{unpacker}}", Files.readString(COMPILED.resolve("unpacker.js")))
                .replace("{{size}}", Integer.toString(code.length))
                .replace("{{game}}", base64.encodeToString(pack(code)));
        Files.writeString(SITE.resolve("index.html"), page);
    }

    private static byte[] icon(int side) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, side, side, PixelView.icon(side), 0, side);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }

    private static byte[] pack(byte[] code) throws IOException {
        LZMA2Options options = new LZMA2Options();
        options.setDictSize(code.length);
        // WebAssembly's instructions are not aligned.
        options.setPb(0);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new LZMAOutputStream(packed, options, code.length)) {
            out.write(code);
        }
        return packed.toByteArray();
    }
}
