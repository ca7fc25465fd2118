package dev.snakekit.web;

import dev.snakekit.play.pixel.Box;
import dev.snakekit.play.pixel.Picture;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Address;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.ImageData;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Uint8Array;
import org.teavm.jso.typedarrays.Uint8ClampedArray;

/** Takes pixels to a canvas. A browser cannot read a Java array, so they go through WebAssembly's plain memory. */
final class PixelTransfer {
    /** A larger box goes in bands of rows, each of which stays in the processor's cache. */
    private static final int MOST_PIXELS = 1 << 16;

    private final ByteBuffer memory = ByteBuffer.allocateDirect(MOST_PIXELS * Integer.BYTES);
    private final int start = Uint8Array.fromJavaBuffer(memory).getByteOffset();

    /** That memory as images, of which the one at n has 2 to the n columns. Making one for each box is slow. */
    private final @Nullable ImageData[] images = new ImageData[Integer.SIZE];

    void put(Picture picture, Box box, CanvasRenderingContext2D canvas) {
        int columns = box.width();
        int power = Integer.SIZE - Integer.numberOfLeadingZeros(columns - 1);
        ImageData image = image(power);
        for (int top = box.top(); top < box.bottom(); top += MOST_PIXELS >> power) {
            int rows = Math.min(MOST_PIXELS >> power, box.bottom() - top);
            if (isPlain(picture, new Box(box.left(), top, box.right(), top + rows))) {
                canvas.setFillStyle(BrowserPage.css(picture.pixels()[top * picture.width() + box.left()]));
                canvas.fillRect(box.left(), top, columns, rows);
                continue;
            }
            for (int row = 0; row < rows; row++) {
                int from = (top + row) * picture.width() + box.left();
                copy(picture.pixels(), from, columns, Address.fromInt(start + (row << power) * Integer.BYTES));
            }
            canvas.putImageData(image, box.left(), top, 0, 0, columns, rows);
        }
    }

    /** Whether it has one colour, as most of a menu has under its text. Finding that out costs far less than a copy. */
    private static boolean isPlain(Picture picture, Box band) {
        int[] pixels = picture.pixels();
        int colour = pixels[band.top() * picture.width() + band.left()];
        for (int y = band.top(); y < band.bottom(); y++) {
            for (int at = y * picture.width() + band.left(), end = at + band.width(); at < end; at++) {
                if (pixels[at] != colour) {
                    return false;
                }
            }
        }
        return true;
    }

    private ImageData image(int power) {
        ImageData image = images[power];
        // An image is emptied if WebAssembly's memory grows.
        if (image == null || image.getData().getLength() == 0) {
            ArrayBuffer all = Uint8Array.fromJavaBuffer(memory).getBuffer();
            image = new ImageData(new Uint8ClampedArray(all, start, memory.capacity()), 1 << power);
            images[power] = image;
        }
        return image;
    }

    /** Swaps red and blue on the way, into the order that a canvas has. A buffer would need a second pass for that. */
    private static void copy(int[] pixels, int from, int count, Address to) {
        for (int i = 0; i < count; i++) {
            int pixel = pixels[from + i];
            int redAndBlue = pixel & 0x00ff00ff;
            to.add(i * Integer.BYTES).putInt((pixel & 0xff00ff00) | redAndBlue << 16 | redAndBlue >>> 16);
        }
    }
}
