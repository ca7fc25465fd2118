package example;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.EventQueue;
import java.awt.image.BufferedImage;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class SwingHostTest {
    @Test
    void theGameIsDrawnInTheHost() throws Exception {
        BufferedImage image = new BufferedImage(600, 600, BufferedImage.TYPE_INT_RGB);
        EventQueue.invokeAndWait(() -> {
            JPanel host = SwingHost.content();
            host.setSize(600, 600);
            host.addNotify();
            host.validate();
            host.paint(image.createGraphics());
            host.removeNotify();
        });
        long colours = IntStream.range(0, 600)
                .map(x -> image.getRGB(x, 300))
                .distinct()
                .count();
        assertTrue(colours > 2, "the middle row has " + colours + " colours");
    }
}
