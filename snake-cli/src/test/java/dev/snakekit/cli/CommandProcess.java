package dev.snakekit.cli;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A run of the command in a real process, with an ASCII locale. */
record CommandProcess(int exitCode, String out, String err) {
    /** The folder is its working directory, is on its class path, and has its store in {@code home}. */
    static CommandProcess run(Path folder, Charset output, String jvmOptions, String arguments) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(("-XX:TieredStopAtLevel=1 " + jvmOptions).split(" ")));
        command.addAll(List.of("-cp", System.getProperty("java.class.path") + File.pathSeparator + folder));
        command.add(Main.class.getName());
        command.addAll(List.of(arguments.split(" ")));
        Path err = folder.resolve("err.txt");
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(folder.toFile()).redirectError(err.toFile());
        builder.environment().put("SNAKE_HOME", folder.resolve("home").toString());
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), output);
        return new CommandProcess(process.onExit().join().exitValue(), out, Files.readString(err));
    }
}
