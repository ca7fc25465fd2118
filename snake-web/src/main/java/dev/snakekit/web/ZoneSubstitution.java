package dev.snakekit.web;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM compile {@link BrowserLocalZone} in place of play's class. It runs during the build. */
public final class ZoneSubstitution extends SimpleSubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(named("dev.snakekit.play.data.LocalZone"))
                .replacePackage("dev.snakekit.play.data", "dev.snakekit.web")
                .simpleNamePrefix("Browser");
    }
}
