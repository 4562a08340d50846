@import java.util.Objects
@import org.tilejudge.course.marking.Mark
@param DeskPage page
@param Mark mark
<span id="earned-${mark.part().id()}" class="earned"><b>${Objects.toString(mark.points(), "–")}</b>${mark.override() == null ? "" : "*"} / ${mark.part().points().toString()}</span>
