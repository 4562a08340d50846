import org.junit.jupiter.api.Test;

class MySolverTest {
    @Test
    void isMade() {
        new MySolver();
    }
}
