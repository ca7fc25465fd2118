package dev.snakekit.fx;

import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.Label;
import dev.snakekit.play.pixel.Painter;
import dev.snakekit.play.pixel.Picture;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;

/**
 * Shows pictures as nodes, in device pixels. JavaFX draws the whole of a canvas or an image again when any of it
 * changes, so the picture is cut into tiles.
 */
final class FxPainter implements Painter {
    private static final int TILE = 96;

    private final Group tileNodes = new Group();
    private final Group textNodes = new Group();
    final Group node = new Group(tileNodes, textNodes);

    private final List<Tile> tiles = new ArrayList<>();
    private final Text ruler = new Text();
    private final AnimationTimer frames;
    private final BiConsumer<String, String> screenReader;
    private Map<Label, Text> texts = Map.of();
    private String family = "";
    private Box size = new Box(0, 0, 0, 0);

    /** Its pixels are in the format of the picture and of JavaFX's renderers, so nothing converts them. */
    private record Tile(Box box, PixelBuffer<IntBuffer> pixels) {
        Tile(Box box) {
            this(
                    box,
                    new PixelBuffer<>(
                            box.width(),
                            box.height(),
                            IntBuffer.allocate(box.width() * box.height()),
                            PixelFormat.getIntArgbPreInstance()));
        }

        void copy(Picture picture, Box change) {
            Box part = box.intersection(change);
            if (part.isEmpty()) {
                return;
            }
            int left = part.left() - box.left();
            int top = part.top() - box.top();
            pixels.updateBuffer(tile -> {
                for (int row = 0; row < part.height(); row++) {
                    int from = (part.top() + row) * picture.width() + part.left();
                    tile.getBuffer().put((top + row) * box.width() + left, picture.pixels(), from, part.width());
                }
                return new Rectangle2D(left, top, part.width(), part.height());
            });
        }
    }

    FxPainter(Runnable frame, BiConsumer<String, String> screenReader) {
        this.screenReader = screenReader;
        node.setManaged(false);
        node.setMouseTransparent(true);
        frames = new AnimationTimer() {
            @Override
            public void handle(long now) {
                frame.run();
            }
        };
    }

    @Override
    public void setFont(String family) {
        this.family = family;
        setText(List.of());
    }

    @Override
    public double textWidth(String text, double size, boolean bold) {
        ruler.setFont(font(size, bold));
        ruler.setText(text);
        return ruler.getLayoutBounds().getWidth();
    }

    @Override
    public void show(Picture picture) {
        int width = picture.width();
        if (size.width() != width || size.height() != picture.height()) {
            size = new Box(0, 0, width, picture.height());
            cutTiles();
        }
        for (Box change : picture.changes()) {
            for (Tile tile : tiles) {
                tile.copy(picture, change);
            }
        }
        setText(picture.labels());
    }

    @Override
    public void animate(boolean on) {
        if (on) {
            frames.start();
        } else {
            frames.stop();
        }
    }

    @Override
    public void requestFocus() {
        node.getParent().requestFocus();
    }

    @Override
    public void describe(String name, String description) {
        screenReader.accept(name, description);
    }

    @Override
    public void later(Runnable task) {
        Platform.runLater(task);
    }

    private void cutTiles() {
        tiles.clear();
        List<ImageView> views = new ArrayList<>();
        for (int top = 0; top < size.height(); top += TILE) {
            for (int left = 0; left < size.width(); left += TILE) {
                Box box = new Box(left, top, left + TILE, top + TILE).intersection(size);
                Tile tile = new Tile(box);
                ImageView view = new ImageView(new WritableImage(tile.pixels));
                view.setX(left);
                view.setY(top);
                view.setSmooth(false);
                tiles.add(tile);
                views.add(view);
            }
        }
        tileNodes.getChildren().setAll(views);
    }

    /** Leaves alone the nodes of labels that have not changed. */
    private void setText(List<Label> labels) {
        Map<Label, Text> kept = new HashMap<>();
        for (Label label : labels) {
            Text text = texts.get(label);
            kept.computeIfAbsent(label, fresh -> text == null ? add(fresh) : text);
        }
        texts.forEach((label, text) -> {
            if (!kept.containsKey(label)) {
                textNodes.getChildren().remove(text);
            }
        });
        texts = kept;
    }

    private Text add(Label label) {
        Text text = new Text(label.x(), label.baseline(), label.text());
        text.setFont(font(label.size(), label.bold()));
        int colour = label.colour();
        text.setFill(Color.rgb((colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff, (colour >>> 24) / 255.0));
        textNodes.getChildren().add(text);
        return text;
    }

    private Font font(double size, boolean bold) {
        return Font.font(family.isEmpty() ? "System" : family, bold ? FontWeight.BOLD : FontWeight.NORMAL, size);
    }
}
