package example;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.snakekit.play.Arcade;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class WordedTest {
    @Test
    void theHostsWordsLieOverTheLocalesLanguage() {
        Arcade arcade = Worded.arcade(Locale.CHINA);
        assertEquals("Acme", arcade.title());
        assertEquals("得分", arcade.scene().status().stats().get(0).label());
    }
}
