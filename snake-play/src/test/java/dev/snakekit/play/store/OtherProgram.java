package dev.snakekit.play.store;

import static dev.snakekit.play.store.Games.RULES;
import static dev.snakekit.play.store.Games.finished;
import static dev.snakekit.play.store.Games.unfinished;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snakekit.core.replay.Replay;
import dev.snakekit.play.data.Saves;
import dev.snakekit.play.data.StoreAccess;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A real process that uses a store, told what to do a line at a time. It answers each line with one. */
final class OtherProgram implements AutoCloseable {
    private final Process process;
    private final BufferedReader answers;

    /** The launcher's words, if any, go before {@code java}. */
    OtherProgram(Path folder, String... launcher) throws IOException {
        List<String> command = new ArrayList<>(List.of(launcher));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx48m"));
        command.addAll(
                List.of("-cp", System.getProperty("java.class.path"), OtherProgram.class.getName(), folder.toString()));
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        answers = process.inputReader(UTF_8);
    }

    void tell(String order) throws IOException {
        process.getOutputStream().write((order + "\n").getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    String answer() throws IOException {
        return answers.readLine();
    }

    String ask(String order) throws IOException {
        tell(order);
        return answer();
    }

    /** {@code kill -9}. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    public static void main(String[] args) throws IOException {
        Store store = Store.open(Path.of(args[0]));
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String order = orders.readLine(); order != null; order = orders.readLine()) {
            String[] words = order.split(" ", -1);
            System.out.println(
                    switch (words[0]) {
                        case "claim" ->
                            Games.saves(store).stream()
                                    .findFirst()
                                    .flatMap(save -> Games.claim(store, save))
                                    .isPresent();
                        case "saves" -> Games.saves(store).size();
                        case "end" -> end(store, Integer.parseInt(words[1]));
                        case "churn" -> churn(store, Integer.parseInt(words[1]));
                        default -> Games.scores(Games.table(store, RULES));
                    });
        }
    }

    /** Leaves a score, a save and a setting of its own. */
    private static String end(Store store, int score) {
        store.changeSettings(Map.of("from-" + score, "yes"));
        StoreAccess.contents(store).scores().add(finished(score));
        StoreAccess.contents(store).saves().newSlot().save(unfinished(score));
        store.close();
        return Games.problems(store).size() + " problems, scores " + Games.scores(Games.table(store, RULES));
    }

    /** Writes without a pause until it is killed. A closed store writes at once, so the first answer is true. */
    private static String churn(Store store, int score) {
        store.close();
        Saves.Slot slot = StoreAccess.contents(store).saves().newSlot();
        Replay save = unfinished(score);
        Replay result = finished(score);
        slot.save(save);
        for (int round = 0; !System.out.checkError(); round++) {
            StoreAccess.contents(store).scores().add(result);
            store.changeSettings(Map.of("round", String.valueOf(round)));
            System.out.println("written");
            slot.save(save);
        }
        return "";
    }
}
