package org.tilejudge.judge.codec;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.util.StdConverter;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import org.tilejudge.api.Board;
import org.tilejudge.judge.search.Search;
import org.tilejudge.support.Bytes;

/**
 * A search with about a byte for each node, where JSON would take a hundred, and a class has millions.
 *
 * @param tree the nodes, each as a move from its parent, and then the order of taking, deflated
 */
record PackedSearch(
        Search.Ordering ordering,
        List<Board> roots,
        ByteBuffer tree,
        boolean complete,
        Search.Counts counts,
        List<Search.Lookup> lookups,
        Search.@Nullable Change change) {

    private static final List<Search.Fate> FATES = List.of(Search.Fate.values());

    static final class Packer extends StdConverter<Search, PackedSearch> {
        @Override
        public PackedSearch convert(Search search) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (DataOutputStream out =
                    new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
                write(search, out);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            List<Board> roots = search.nodes().stream()
                    .filter(node -> node.parent() < 0)
                    .map(Search.Node::board)
                    .toList();
            return new PackedSearch(
                    search.ordering(),
                    roots,
                    ByteBuffer.wrap(bytes.toByteArray()),
                    search.complete(),
                    search.counts(),
                    search.lookups(),
                    search.change());
        }

        /** Indices are written as differences, which repeat. */
        private static void write(Search search, DataOutput out) throws IOException {
            out.writeInt(search.nodes().size());
            int before = 0;
            for (Search.Node node : search.nodes()) {
                out.writeInt(node.parent() - before);
                before = node.parent();
                if (node.parent() >= 0) {
                    Board parent = search.nodes().get(node.parent()).board();
                    out.writeByte(
                            parent.moves().stream().map(parent::move).toList().indexOf(node.board()));
                }
                out.writeInt(node.round());
                out.writeByte(FATES.indexOf(node.fate()));
                out.writeDouble(requireNonNullElse(node.estimate(), Double.NaN));
            }
            out.writeInt(search.taken().size());
            before = 0;
            for (int index : search.taken()) {
                out.writeInt(index - before);
                before = index;
            }
        }
    }

    static final class Unpacker extends StdConverter<PackedSearch, Search> {
        @Override
        public Search convert(PackedSearch packed) {
            try (DataInputStream in = new DataInputStream(new BufferedInputStream(
                    new InflaterInputStream(new ByteArrayInputStream(Bytes.of(packed.tree)))))) {
                List<Search.Node> nodes = nodes(packed.roots.iterator(), in);
                List<Integer> taken = new ArrayList<>();
                for (int left = in.readInt(), index = 0; left > 0; left--) {
                    index += in.readInt();
                    taken.add(index);
                }
                return new Search(
                        packed.ordering, nodes, taken, packed.complete, packed.counts, packed.lookups, packed.change);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private static List<Search.Node> nodes(Iterator<Board> roots, DataInput in) throws IOException {
            List<Search.Node> nodes = new ArrayList<>();
            for (int left = in.readInt(), index = 0; left > 0; left--) {
                index += in.readInt();
                Search.Node parent = index < 0 ? null : nodes.get(index);
                Board board = parent == null
                        ? roots.next()
                        : parent.board().move(parent.board().moves().get(in.readByte()));
                int round = in.readInt();
                Search.Fate fate = FATES.get(in.readByte());
                double estimate = in.readDouble();
                nodes.add(new Search.Node(
                        board,
                        index,
                        parent == null ? 0 : parent.depth() + 1,
                        round,
                        fate,
                        Double.isNaN(estimate) ? null : estimate));
            }
            return nodes;
        }
    }
}
