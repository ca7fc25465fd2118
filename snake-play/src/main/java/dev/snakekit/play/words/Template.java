package dev.snakekit.play.words;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Fills a text's placeholders: <code>{0}</code> is the first argument, and <code>{0|1:point|points}</code> is the form
 * for its value, or else the last form. {@code MessageFormat} would bring the locale data of numbers and dates into a
 * browser's download.
 */
final class Template {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{([0-9])((?:\\|[^{}]*)?)\\}");

    private Template() {}

    static String fill(String template, List<String> arguments) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (Matcher place = PLACEHOLDER.matcher(template); place.find(); copied = place.end()) {
            String value = arguments.get(Integer.parseInt(place.group(1)));
            String forms = place.group(2);
            text.append(template, copied, place.start()).append(forms.isEmpty() ? value : form(forms, value));
        }
        return text.append(template, copied, template.length()).toString();
    }

    private static String form(String forms, String value) {
        String label = "|" + value + ":";
        int start = forms.contains(label) ? forms.indexOf(label) + label.length() : forms.lastIndexOf('|') + 1;
        int end = forms.indexOf('|', start);
        return forms.substring(start, end < 0 ? forms.length() : end);
    }

    /** The numbers of the arguments that it uses. */
    static Set<Integer> arguments(String template) {
        Set<Integer> used = new TreeSet<>();
        for (Matcher place = PLACEHOLDER.matcher(template); place.find(); ) {
            used.add(Integer.parseInt(place.group(1)));
        }
        return used;
    }

    /** Whether a brace and a digit begin something that is no placeholder, such as one of {@code MessageFormat}. */
    static boolean isMalformed(String template) {
        return PLACEHOLDER.matcher(template).replaceAll("").matches(".*\\{[0-9].*");
    }
}
