package dev.snakekit.battlesnake;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** A value in a JSON document. A wrong type is an {@link IllegalArgumentException} that names its path. */
record JsonField(String path, JsonElement value) {
    private static final Gson GSON =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    static JsonField parse(String json) {
        try {
            return new JsonField(
                    "", Objects.requireNonNullElse(GSON.fromJson(json, JsonElement.class), JsonNull.INSTANCE));
        } catch (JsonParseException e) {
            throw new IllegalArgumentException("the text is not JSON", e);
        }
    }

    /** A member, which may be missing. */
    JsonField get(String name) {
        JsonElement member = value instanceof JsonObject object ? object.get(name) : null;
        return new JsonField(
                path.isEmpty() ? name : path + "." + name, Objects.requireNonNullElse(member, JsonNull.INSTANCE));
    }

    JsonField getIgnoringCase(String name) {
        Set<String> names = value instanceof JsonObject object ? object.keySet() : Set.of();
        return get(names.stream().filter(name::equalsIgnoreCase).findFirst().orElse(name));
    }

    /** Empty if it is missing. */
    List<JsonField> list() {
        if (value instanceof JsonArray array) {
            return IntStream.range(0, array.size())
                    .mapToObj(index -> new JsonField(path + "[" + index + "]", array.get(index)))
                    .toList();
        }
        if (value.isJsonNull()) {
            return List.of();
        }
        throw refusal("a list");
    }

    String text() {
        if (value instanceof JsonPrimitive primitive && primitive.isString()) {
            return primitive.getAsString();
        }
        throw refusal("a string");
    }

    String textOr(String usual) {
        return value.isJsonNull() ? usual : text();
    }

    int number(int least, int most) {
        double number =
                value instanceof JsonPrimitive primitive && primitive.isNumber() ? primitive.getAsDouble() : Double.NaN;
        if (number >= least && number <= most && number == Math.rint(number)) {
            return (int) number;
        }
        throw refusal("a whole number from " + least + " to " + most);
    }

    int numberOr(int usual) {
        return value.isJsonNull() ? usual : number(Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    IllegalArgumentException refusal(String expected) {
        return new IllegalArgumentException(path + (value.isJsonNull() ? " is missing" : " must be " + expected));
    }
}
