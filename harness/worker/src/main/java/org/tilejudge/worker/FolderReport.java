package org.tilejudge.worker;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Optional;
import org.tilejudge.message.Message;
import org.tilejudge.worker.folder.TestFolder;
import org.tilejudge.worker.wire.Ending;
import org.tilejudge.worker.wire.Outbox;
import org.tilejudge.worker.wire.Reply;

/** Tells the judge what a run that has ended left in its folder. */
final class FolderReport {

    private static final int PIECE = 16 * 1024;

    private FolderReport() {}

    /** Sends the answer file, and returns the ending as it stands once the files are known. */
    static Ending send(TestFolder folder, Ending ending, long outputBytes, Outbox outbox) {
        Optional<Message> excess = folder.excess();
        Optional<File> answer = folder.answer();
        if (answer.isPresent()) {
            try {
                if (!send(answer.get(), outputBytes, outbox) && excess.isEmpty()) {
                    excess = Optional.of(
                            Message.of("worker.folder.answer", answer.get().getName()));
                }
            } catch (FileNotFoundException deletedByAnotherThread) {
                return ending;
            } catch (IOException e) {
                return Ending.of(Ending.Kind.BROKEN, Message.verbatim(e.toString()));
            }
        }
        return excess.isEmpty() || ending.kind() == Ending.Kind.FORBIDDEN
                ? ending
                : Ending.of(Ending.Kind.TOO_MUCH_OUTPUT, excess.get());
    }

    /** Tells whether all of the file was within the limit. */
    private static boolean send(File file, long limitBytes, Outbox outbox) throws IOException {
        try (InputStream in = new FileInputStream(file)) {
            byte[] piece = new byte[PIECE];
            long room = limitBytes;
            int count;
            do {
                count = in.readNBytes(piece, 0, (int) Math.min(PIECE, room));
                room -= count;
                outbox.send(new Reply.Output(Reply.Output.Stream.ANSWER_FILE, ByteBuffer.wrap(piece, 0, count)));
            } while (count == PIECE);
            return room > 0 || in.read() < 0;
        }
    }
}
