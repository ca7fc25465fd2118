package dev.snakekit.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.snakekit.play.Arcade;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The site on a static host, in a folder below its root. */
class HostingIT extends BrowserCheck {
    private static final Map<String, String> TYPES = Map.of("html", "text/html", "js", "text/javascript");

    private HttpServer server;
    private String address;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/snake/", HostingIT::answer);
        server.start();
        address = "http://127.0.0.1:" + server.getAddress().getPort() + "/snake/";
    }

    private static void answer(HttpExchange exchange) throws IOException {
        String asked = exchange.getRequestURI().getPath().substring("/snake/".length());
        String name =
                asked.isEmpty() ? "index.html" : Path.of(asked).getFileName().toString();
        String type = TYPES.getOrDefault(name.replaceAll(".*\\.", ""), "application/octet-stream");
        send(exchange, type, Files.readAllBytes(Chromium.SITE.resolve(name)));
    }

    private static void send(HttpExchange exchange, String type, byte[] content) throws IOException {
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(200, content.length);
        exchange.getResponseBody().write(content);
        exchange.close();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void onceVisitedItPlaysWithNoNetwork() {
        Tab tab = tab(chromium.phone()).open(address);
        assertThat(tab.page.evaluate("""
                fetch(document.querySelector('[rel=manifest]').href).then(file => file.json()).then(manifest =>
                  Promise.all(manifest.icons.map(async icon => (await createImageBitmap(await (await fetch(icon.src)).blob())).width)))
                  .then(String)""")).isEqualTo("192,512");
        tab.page.evaluate("navigator.serviceWorker.ready.then(() => 0)");
        stop();
        tab.reload().press("ArrowUp").await("Game over");
    }

    @Test
    void aChallengeIsALinkThatTheJvmReadsToo() {
        BrowserContext sender = chromium.desktop();
        sender.grantPermissions(List.of("clipboard-read", "clipboard-write"));
        Tab tab = tab(sender).open(address).store("settings.conf", FEAST).reload();
        tab.press("ArrowUp").await("Game over").press("c").await("Copied");
        String link = (String) tab.page.evaluate("navigator.clipboard.readText()");
        assertThat(link).startsWith(address + "#");

        int score = tab.stored("scores/").get(0).score(0);
        Arcade jvm = Arcade.builder().challenge(link).build();
        assertThat(jvm.game().rules()).isEqualTo(tab.stored("scores/").get(0).rules());
        Tab friend = tab(chromium.desktop()).open(link).await("friend's ghost: " + score);
        friend.press("ArrowUp").await("You tied");
        assertThat(friend.page.url()).isEqualTo(address);
    }

    @Test
    void textInALinkStaysText() {
        Tab tab = tab(chromium.desktop()).open(address);
        tab.page.navigate(address + "#Snk1<img src=x onerror=alert(1)>%zz");
        tab.await("challenge code").press("ArrowUp").await("Game over");
        assertThat(tab.page.locator("img").count()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "sandbox='allow-scripts'"})
    void itPlaysInAFrame(String sandbox) {
        Tab tab = tab(chromium.desktop());
        String host = "<link rel=icon href=data:,><iframe width=600 height=500 " + sandbox + " src=.></iframe>";
        server.createContext("/snake/host", exchange -> send(exchange, "text/html", host.getBytes(UTF_8)));
        tab.page.navigate(address + "host");
        FrameLocator frame = tab.page.frameLocator("iframe");
        frame.locator("#game[aria-label]").click(new Locator.ClickOptions().setPosition(5, 250));
        tab.press("ArrowUp");
        frame.locator("#game[aria-label*='Game over']").waitFor();
    }
}
