@import java.util.Comparator
@import org.tilejudge.contest.model.Clarification
@import org.tilejudge.contest.service.MessageService
@param Page page
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.nav.clarifications"), pace = 3000, body = @`
<h1>${lang.text("contest.nav.clarifications")}</h1>
@if(!page.organises())
  <form method="post" action="/clarifications">
    @template.sender(page)
    <div class="row">
      <label>${lang.text("contest.clarify.about")}
        <select name="problem">
          <option value="">${lang.text("contest.clarify.general")}</option>
          @for(var problem : page.context().problems(page.who()))<option value="${problem.label()}">${lang.text("contest.submission.problem", problem.label())}</option>@endfor
        </select>
      </label>
    </div>
    <label>${lang.text("contest.clarify.question")}
      <textarea id="question" name="text" rows="3" maxlength="${MessageService.MOST_CHARS}" required></textarea>
    </label>
    <p><button id="ask" class="main">${lang.text("contest.clarify.ask")}</button></p>
  </form>
@endif
<div id="clarifications" data-live>
  @for(var asked : page.clarifications().stream().sorted(Comparator.comparing((Clarification each) -> each.reply() != null)).toList())
    <section class="test">
      @template.clarification(page, asked)
      @if(page.organises())
        <p><a href="/organiser/clarifications/${asked.number()}">${asked.reply() == null ? lang.text("contest.clarify.answer") : lang.text("contest.clarify.change")}</a></p>
      @endif
    </section>
  @else
    <p class="note">${lang.text("contest.history.none")}</p>
  @endfor
</div>
`)
