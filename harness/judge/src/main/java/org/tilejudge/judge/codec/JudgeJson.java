package org.tilejudge.judge.codec;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.deser.std.FromStringDeserializer;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tilejudge.api.Board;
import org.tilejudge.judge.Question;
import org.tilejudge.judge.RunMode;
import org.tilejudge.judge.search.Search;
import org.tilejudge.message.Message;

/** Jobs and results as JSON, field by field. That is no stable format: only the build that wrote one may read it. */
public final class JudgeJson {

    /** Any number of threads may share it, and copy it to add to it. */
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .addModule(asText(Duration.class, Duration::parse))
            .addModule(asText(Board.class, Board::parse))
            .addModule(new SimpleModule("messages").addDeserializer(Message.class, new MessageReader()))
            .addMixIn(Question.class, Tagged.class)
            .registerSubtypes(Question.class.getPermittedSubclasses())
            .addMixIn(RunMode.class, Tagged.class)
            .registerSubtypes(RunMode.class.getPermittedSubclasses())
            .addMixIn(Search.class, Packed.class)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .build();

    /** A mix-in for a sealed type, whose cases are then told apart by their names. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
    public interface Tagged {}

    @JsonSerialize(converter = PackedSearch.Packer.class)
    @JsonDeserialize(converter = PackedSearch.Unpacker.class)
    private interface Packed {}

    private JudgeJson() {}

    /** Returns a module that writes a type as its {@code toString}. */
    public static <T> SimpleModule asText(Class<T> type, Function<String, T> parser) {
        return new SimpleModule(type.getName())
                .addSerializer(type, ToStringSerializer.instance)
                .addDeserializer(type, new FromStringDeserializer<T>(type) {
                    @Override
                    protected T _deserialize(String text, DeserializationContext context) {
                        return parser.apply(text);
                    }
                });
    }

    /** An argument's kind shows in the JSON itself: an object, a number or text. */
    private static final class MessageReader extends JsonDeserializer<Message> {

        @Override
        public Message deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            return message(context.readTree(parser));
        }

        private static Message message(JsonNode node) {
            List<Object> arguments = new ArrayList<>();
            for (JsonNode argument : node.path("arguments")) {
                if (argument.isObject()) {
                    arguments.add(message(argument));
                } else {
                    arguments.add(argument.isNumber() ? (Object) argument.longValue() : argument.asText());
                }
            }
            return new Message(node.path("key").asText(), arguments);
        }
    }
}
