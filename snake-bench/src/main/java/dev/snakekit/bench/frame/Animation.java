package dev.snakekit.bench.frame;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;

/** A looping GIF. It stays small because all frames share one palette, and each holds only the pixels that changed. */
final class Animation {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";
    private static final int UNCHANGED = 255;

    private record Frame(BufferedImage image, int millis) {
        int[] pixels() {
            return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        }
    }

    private final List<Frame> frames = new ArrayList<>();

    void add(BufferedImage image, int millis) {
        frames.add(new Frame(image, millis));
    }

    void write(Path file) throws IOException {
        int[] palette = palette();
        IndexColorModel colours =
                new IndexColorModel(8, UNCHANGED + 1, Arrays.copyOf(palette, UNCHANGED + 1), 0, false, UNCHANGED, 0);
        Map<Integer, Integer> nearest = new HashMap<>();
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (OutputStream bytes = Files.newOutputStream(file);
                ImageOutputStream out = ImageIO.createImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            int[] shown = new int[frames.get(0).pixels().length];
            Arrays.fill(shown, -1);
            for (Frame frame : frames) {
                int[] pixels = frame.pixels();
                for (int i = 0; i < pixels.length; i++) {
                    int index = nearest.computeIfAbsent(pixels[i], colour -> nearest(colour, palette));
                    pixels[i] = index == shown[i] ? UNCHANGED : index;
                    shown[i] = index;
                }
                BufferedImage image = new BufferedImage(
                        frame.image().getWidth(), frame.image().getHeight(), BufferedImage.TYPE_BYTE_INDEXED, colours);
                image.getRaster().setPixels(0, 0, image.getWidth(), image.getHeight(), pixels);
                writer.writeToSequence(new IIOImage(image, null, timing(writer, image, frame.millis())), null);
            }
            writer.endWriteSequence();
        }
    }

    /** The commonest colours, leaving out each that is close to a commoner one. */
    private int[] palette() {
        Map<Integer, Integer> counts = new HashMap<>();
        frames.forEach(frame -> Arrays.stream(frame.pixels()).forEach(colour -> counts.merge(colour, 1, Integer::sum)));
        List<Integer> commonest = counts.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue()
                        .reversed()
                        .thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .toList();
        List<Integer> chosen = new ArrayList<>();
        for (int apart : new int[] {2500, 900, 300, 100, 12}) {
            for (int colour : commonest.subList(0, Math.min(commonest.size(), 10 * apart))) {
                if (chosen.size() < UNCHANGED && chosen.stream().allMatch(other -> distance(colour, other) > apart)) {
                    chosen.add(colour);
                }
            }
        }
        return chosen.stream().mapToInt(Integer::intValue).toArray();
    }

    private static int nearest(int colour, int[] palette) {
        return IntStream.range(0, palette.length)
                .boxed()
                .min(Comparator.comparingInt(i -> distance(colour, palette[i])))
                .orElseThrow();
    }

    /** The square of the distance in red, green and blue. */
    private static int distance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = ((one >> shift) & 255) - ((other >> shift) & 255);
            sum += difference * difference;
        }
        return sum;
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage image, int millis) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(FORMAT);
        IIOMetadataNode control = (IIOMetadataNode)
                root.getElementsByTagName("GraphicControlExtension").item(0);
        control.setAttribute("delayTime", Integer.toString(millis / 10));
        control.setAttribute("disposalMethod", "doNotDispose");
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(new byte[] {1, 0, 0});
        root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        metadata.setFromTree(FORMAT, root);
        return metadata;
    }
}
