package dev.snakekit.web;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import org.teavm.jso.JSExport;
import org.teavm.jso.typedarrays.Int8Array;
import org.tukaani.xz.LZMAInputStream;

/**
 * Unpacks the game's code in the page, and so is compiled on its own, to JavaScript. LZMA leaves a fifth less than
 * gzip, the only format that every browser unpacks by itself.
 */
public final class Unpacker {
    private Unpacker() {}

    /** Takes the bytes of a {@code .lzma} file, and how many they stand for. */
    @JSExport
    public static Int8Array unpack(Int8Array packed, int size) throws IOException {
        byte[] code = new byte[size];
        new DataInputStream(new LZMAInputStream(new ByteArrayInputStream(packed.toJavaArray()))).readFully(code);
        return Int8Array.fromJavaArray(code);
    }
}
