import java.util.function.Predicate;

void main() {
    Predicate<String> solved = line -> line.endsWith("x");
    IO.println(solved.test(new Scanner(System.in).nextLine()) ? 0 : 1);
}
