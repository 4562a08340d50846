sealed interface Distance permits Near, Far {}
enum Near implements Distance { SOLVED }
record Far(int moves) implements Distance {}

void main() {
    Distance distance = IO.readln().endsWith("x") ? Near.SOLVED : new Far(1);
    IO.println(switch (distance) {
        case Near.SOLVED -> 0;
        case Far(int moves) -> moves;
    });
}
