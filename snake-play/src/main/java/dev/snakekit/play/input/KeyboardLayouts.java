package dev.snakekit.play.input;

import java.util.List;

/** Finds the key behind a character of a non-Latin layout, for frontends that are told only the character. */
final class KeyboardLayouts {
    private static final String QWERTY = "qwertyuiopasdfghjklzxcvbnm";

    /** What the keys of {@link #QWERTY} type; a space where that is no letter of the layout's own script. */
    private static final List<String> LAYOUTS = List.of(
            "йцукенгшщзфывапролдячсмить", // Russian
            "йцукенгшўзфівапролдячсмить", // Ukrainian and Belarusian
            " ςερτυθιοπασδφγηξκλζχψωβνμ", // Greek
            "  קראטוןםפשדגכעיחלךזסבהנמצ", // Hebrew
            "ضصثقفغعهخحشسيبلاتنمئءؤر ىة", // Arabic
            "ضصثقفغعهخحشسیبلاتنمظطزرذدپ", // Persian
            "ქწერტყუიოპასდფგჰჯკლზხცვბნმ", // Georgian
            "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท", // Thai
            "ौैाीूबहगदजोे्िुपरकतॆंमनवलस", // Devanagari
            "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ", // Korean
            "ｑｗｅｒｔｙｕｉｏｐａｓｄｆｇｈｊｋｌｚｘｃｖｂｎｍ"); // Full width, from Chinese and Japanese input methods

    private KeyboardLayouts() {}

    /** The Latin letter on the key that types this lower-case character, or else the character itself. */
    static int latin(int character) {
        for (String layout : LAYOUTS) {
            if (character != ' ' && layout.indexOf(character) >= 0) {
                return QWERTY.charAt(layout.indexOf(character));
            }
        }
        return character;
    }
}
