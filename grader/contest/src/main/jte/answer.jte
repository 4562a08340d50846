@import org.tilejudge.contest.model.Clarification
@import org.tilejudge.contest.service.MessageService
@param Page page
@param Clarification asked
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.clarify.answer"), body = @`
<h1>${lang.text("contest.clarify.answer")}</h1>
<div id="asked" data-live>@template.clarification(page, asked)</div>
<form method="post" action="/organiser/clarifications/${asked.number()}">
  @template.sender(page)
  <label>${lang.text("contest.clarify.your-answer")}
    <textarea id="reply" name="text" rows="4" maxlength="${MessageService.MOST_CHARS}" required autofocus>${"\n" + (asked.reply() == null ? "" : asked.reply().text())}</textarea>
  </label>
  <div class="row">
    <button name="to" value="asker" class="main">${lang.text("contest.clarify.to-asker")}</button>
    <button name="to" value="everybody">${lang.text("contest.clarify.to-everybody")}</button>
  </div>
  <p class="note">${lang.text("contest.clarify.everybody-note")}</p>
</form>
`)
