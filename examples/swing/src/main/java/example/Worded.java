package example;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.settings.Language;
import java.util.Locale;
import java.util.Map;

/** The game in the user's language, with some of a company's own words. */
public class Worded {
    static Arcade arcade(Locale locale) {
        return Arcade.builder()
                .locale(locale)
                .texts(Map.of("common.title", "Acme"))
                .texts(Language.EN, Map.of("common.points", "{0} {0|1:coin|coins}"))
                .texts(Language.ZH, Map.of("common.points", "{0} 枚金币"))
                .build();
    }
}
