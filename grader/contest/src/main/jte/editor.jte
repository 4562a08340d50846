@import org.tilejudge.contest.model.ContestProblem
@import org.tilejudge.web.Secrets
@param Page page
@param ContestProblem problem
@param ProblemForm form
!{var lang = page.language();}
!{var quota = page.contest().quota();}
!{var path = "/problems/" + problem.label();}
<h2 id="submit">${lang.text("contest.editor.title")}</h2>
<form id="editor" method="post" action="${path}" enctype="multipart/form-data"
      data-draft="draft:${page.context().id()}:${page.who().number()}:${problem.label()}" data-saved="${form.draft().saved().toEpochMilli()}"
      data-offline="${lang.text("contest.editor.offline")}">
  @template.sender(page)
  <input type="hidden" name="key" value="${Secrets.token()}">
  <%-- Enter in a field presses a form's first button, and a submission can cost a penalty. --%>
  <button disabled hidden></button>
  <div id="starters" class="row" hidden>
    @for(var starter : Starter.of(problem.asJudged()))
      <button type="button" value="${starter.source(lang)}" data-replace="${lang.text("contest.editor.confirm-replace")}">${starter.label(lang)}</button>
    @endfor
  </div>
  <label id="source-label" for="source">${lang.text("contest.problem.paste")}</label>
  <%-- A browser drops a line end that comes right after the tag, so the source must not supply that one. --%>
  <textarea id="source" name="source" class="code" rows="14" spellcheck="false" autocapitalize="off">${"\n" + form.draft().source()}</textarea>
  <p id="draft" class="note" data-saved="${lang.text("contest.editor.saved")}" data-kept="${lang.text("contest.editor.kept")}" data-help="${lang.text("contest.editor.keys")}"></p>
  <div class="row">
    <label>${lang.text("contest.problem.file")}
      <input id="file" type="file" name="file" accept=".java,.zip,.jar" data-most="${quota.upload().bytes()}"
             data-refusal="${quota.tooLarge().reason().in(lang)}">
    </label>
    <button id="unchoose" type="button" hidden>${lang.text("contest.editor.unchoose")}</button>
    @template.encoding(page)
    <label>${lang.text("contest.problem.class")}
      <input name="class" value="${form.entry()}" spellcheck="false" autocapitalize="off">
    </label>
  </div>
  @if(problem.takesOwnInput())
    <details id="own" open="${!form.input().isEmpty()}">
      <summary>${lang.text("contest.trial.own")}</summary>
      <label>${lang.text("contest.trial.input")}
        <textarea id="input" name="input" class="code" rows="4" maxlength="${org.tilejudge.contest.service.EditorService.MOST_INPUT_CHARS}" spellcheck="false" autocapitalize="off">${"\n" + (form.input().isEmpty() ? ShownInput.oneBoard(problem) : form.input())}</textarea>
      </label>
      <p><button id="run-input" formaction="${path}/run" name="on" value="input">${lang.text("contest.trial.run-input")}</button></p>
    </details>
  @endif
  <div class="row">
    @if(problem.examples() > 0)<button id="run" formaction="${path}/run" name="on" value="examples">${lang.text("contest.trial.run-examples")}</button>@endif
    <button id="send" class="main">${lang.text("contest.problem.submit")}</button>
  </div>
  <p class="note">
    ${lang.text("contest.problem.quota", quota.upload(), quota.perMinute(), quota.perProblem())}
    @if(problem.takesOwnInput())${lang.text("contest.trial.quota", quota.runsPerMinute())}@endif
  </p>
  <p id="refused" class="outcome bad sentence" role="alert" hidden></p>
</form>
