@import java.util.List
@import org.tilejudge.course.Person
@import org.tilejudge.course.decision.LoggedDecision
@import org.tilejudge.support.Texts
@param DeskPage page
@param LoggedDecision logged
@param List<Person> named
!{var lang = page.language();}
!{var decisions = page.course().decisions();}
<form class="row logged ${decisions.isUndone(logged) ? "undone" : ""}" action="${page.url("/undo")}">
  <input type="hidden" name="number" value="${logged.number()}">
  <span class="spacer">
    @for(var student : named)<a href="${page.url(student)}">${page.name(student)}</a> @endfor
    <span class="what">${page.masked(Texts.clip(logged.decision().summary().in(lang), 300), page.named(logged))}</span>
    <span class="note">${logged.number()} · ${page.stamp(logged).in(lang)}</span>
  </span>
  @if(decisions.canUndo(logged))<button class="link">${lang.text("review.undo")}</button>@endif
</form>
