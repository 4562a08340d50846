import java.util.function.*;

public class Main {
    public static void main(String[] args) throws Exception {
        Consumer<String> load = Runtime.getRuntime()::loadLibrary;
        load.accept("solver");
    }
}
