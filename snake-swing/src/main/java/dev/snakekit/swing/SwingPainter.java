package dev.snakekit.swing;

import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.Label;
import dev.snakekit.play.pixel.Painter;
import dev.snakekit.play.pixel.Picture;
import java.awt.Color;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.JComponent;
import javax.swing.Timer;
import javax.swing.text.StyleContext;
import org.jspecify.annotations.Nullable;

/** Puts pictures on a component. */
final class SwingPainter implements Painter {
    private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

    private final JComponent component;
    private final Timer frames;
    private final BiConsumer<String, String> screenReader;
    private Font plainFont = new Font(Font.SANS_SERIF, Font.PLAIN, 1);
    private Font boldFont = new Font(Font.SANS_SERIF, Font.BOLD, 1);
    private int[] pixels = {};
    private @Nullable BufferedImage image;
    private List<Label> labels = List.of();

    SwingPainter(JComponent component, Runnable frame, BiConsumer<String, String> screenReader) {
        this.screenReader = screenReader;
        this.component = component;
        this.frames = new Timer(0, event -> frame.run());
    }

    @Override
    public void setFont(String family) {
        // Unlike Font's constructor, this takes the characters that a family lacks from other fonts.
        StyleContext fonts = new StyleContext();
        plainFont = fonts.getFont(family.isEmpty() ? Font.SANS_SERIF : family, Font.PLAIN, 1);
        boldFont = fonts.getFont(family.isEmpty() ? Font.SANS_SERIF : family, Font.BOLD, 1);
    }

    @Override
    public double textWidth(String text, double size, boolean bold) {
        return font(size, bold).getStringBounds(text, UNHINTED).getWidth();
    }

    @Override
    public void show(Picture picture) {
        labels = picture.labels();
        if (picture.pixels() != pixels) {
            pixels = picture.pixels();
            image = wrap(picture);
            // A new size can come to light in the middle of painting, which must not be entered again.
            component.repaint();
            return;
        }
        double scale = (double) picture.width() / Math.max(1, component.getWidth());
        for (Box change : picture.changes()) {
            // One by one, as repaint would join the head and the tail into one large rectangle.
            component.paintImmediately(
                    (int) (change.left() / scale) - 1,
                    (int) (change.top() / scale) - 1,
                    (int) (change.width() / scale) + 4,
                    (int) (change.height() / scale) + 4);
        }
        // X11 holds drawing back otherwise, and the snake stutters.
        component.getToolkit().sync();
    }

    @Override
    public void animate(boolean on) {
        if (on) {
            GraphicsConfiguration screen = component.getGraphicsConfiguration();
            int rate = screen == null ? 0 : screen.getDevice().getDisplayMode().getRefreshRate();
            frames.setDelay(1000 / Math.max(60, Math.min(rate, 144)));
            frames.start();
        } else {
            frames.stop();
        }
    }

    @Override
    public void requestFocus() {
        component.requestFocusInWindow();
    }

    @Override
    public void describe(String name, String description) {
        screenReader.accept(name, description);
    }

    @Override
    public void later(Runnable task) {
        EventQueue.invokeLater(task);
    }

    /** Paints the latest picture, and changes the graphics' settings. */
    void paint(Graphics2D graphics) {
        if (image == null) {
            return;
        }
        AffineTransform scaled = graphics.getTransform();
        graphics.setTransform(AffineTransform.getTranslateInstance(
                Math.ceil(scaled.getTranslateX() - 0.5), Math.ceil(scaled.getTranslateY() - 0.5)));
        Rectangle all = new Rectangle(image.getWidth(), image.getHeight());
        Rectangle clip = graphics.getClipBounds(new Rectangle(all)).intersection(all);
        if (clip.isEmpty()) {
            return;
        }
        // Given the whole image, X11 uploads all of it however small the clip is.
        graphics.drawImage(image.getSubimage(clip.x, clip.y, clip.width, clip.height), clip.x, clip.y, null);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        for (Label label : labels) {
            Box box = label.bounds();
            if (clip.intersects(box.left(), box.top(), box.width(), box.height())) {
                graphics.setFont(font(label.size(), label.bold()));
                graphics.setColor(new Color(label.colour(), true));
                graphics.drawString(label.text(), label.x(), label.baseline());
            }
        }
    }

    private Font font(double size, boolean bold) {
        return (bold ? boldFont : plainFont).deriveFont((float) size);
    }

    /** An image of the same pixels, not of a copy. */
    private static BufferedImage wrap(Picture picture) {
        DirectColorModel rgb = new DirectColorModel(24, 0xff0000, 0xff00, 0xff);
        DataBufferInt buffer = new DataBufferInt(picture.pixels(), picture.pixels().length);
        int width = picture.width();
        return new BufferedImage(
                rgb,
                Raster.createPackedRaster(buffer, width, picture.height(), width, rgb.getMasks(), null),
                false,
                null);
    }
}
