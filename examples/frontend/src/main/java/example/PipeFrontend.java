package example;

import dev.snakekit.play.Arcade;
import dev.snakekit.play.Frontend;
import dev.snakekit.play.input.Input;
import java.util.Scanner;

/** Answers each line of standard input, which is an event for a {@link Page}, with a frame on standard output. */
public class PipeFrontend implements Frontend {
    @Override
    public String name() {
        return "pipe";
    }

    @Override
    public void run(Arcade arcade) {
        Page page = new Page(arcade, System::nanoTime);
        Scanner lines = new Scanner(System.in);
        while (!arcade.isFinished() && lines.hasNextLine()) {
            page.handle(lines.nextLine());
            System.out.println(page.frame());
        }
        arcade.input(System.nanoTime(), Input.Signal.QUIT);
    }
}
