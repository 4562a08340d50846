@import org.tilejudge.contest.model.ContestProblem
@import org.tilejudge.exercise.StructurePolicy
@import org.tilejudge.judge.Job
@import org.tilejudge.support.Texts
@import org.tilejudge.web.Markdown
@import org.tilejudge.web.Refusal
@import org.tilejudge.web.Secrets
@param Page page
@param ContestProblem problem
@param Refusal refusal = null
@param String source = ""
@param String entry = ""
!{var lang = page.language();}
!{var statement = problem.statement(page.language());}
!{var limits = problem.asJudged().limits();}
!{var quota = page.contest().quota();}
@template.frame(page = page, title = problem.label() + ". " + statement.title(), body = @`
@if(!page.refresh())
<h1>${problem.label()}. ${statement.title()}</h1>
@template.alert(page, refusal)
<p class="note">
  ${lang.text("contest.problem.limits", Texts.seconds(limits.time()), limits.memory())}
  @if(limits.steps() != null)${lang.text("contest.problem.step-limit", Page.steps(limits.steps()))}@endif
  ${lang.text("contest.problem.tests", problem.examples(), problem.asJudged().tests().size() - problem.examples())}
  @if(problem.rules().tables() == Job.Tables.REFUSED)${lang.text("contest.problem.no-tables")}@endif
  @if(problem.rules().structure() instanceof StructurePolicy.Required)
    ${lang.text("contest.problem.rules-required")}
  @elseif(problem.rules().structure() instanceof StructurePolicy.Costs costs)
    ${lang.text("contest.problem.rules-cost", costs.points())}
  @endif
  <a href="#submit">${lang.text("contest.problem.submit")}</a>
</p>
<article class="statement">$unsafe{Markdown.html(statement.markdown())}</article>
@for(int index = 0; index < problem.examples(); index++)
  <details class="test">
    <summary>${lang.text("contest.problem.example", index + 1)}</summary>
    <pre>${"\n" + problem.asJudged().tests().get(index).input()}</pre>
  </details>
@endfor
<h2 id="submit">${lang.text("contest.problem.submit")}</h2>
<form method="post" action="/problems/${problem.label()}" enctype="multipart/form-data">
  <input type="hidden" name="key" value="${Secrets.token()}">
  <label>${lang.text("contest.problem.paste")}
    <%-- A browser drops a line end that comes right after the tag, so the source must not supply that one. --%>
    <textarea id="source" name="source" class="code" rows="14" spellcheck="false" autocapitalize="off">${"\n" + source}</textarea>
  </label>
  <div class="row">
    <label>${lang.text("contest.problem.file")}
      <input id="file" type="file" name="file" accept=".java,.zip,.jar" data-most="${quota.upload().bytes()}"
             data-refusal="${quota.tooLarge().reason().in(lang)}">
    </label>
    @template.encoding(page)
    <label>${lang.text("contest.problem.class")}
      <input name="class" value="${entry}" spellcheck="false" autocapitalize="off">
    </label>
  </div>
  <p><button id="send" class="main">${lang.text("contest.problem.submit")}</button></p>
  <p class="note">${lang.text("contest.problem.quota", quota.upload(), quota.perMinute(), quota.perProblem())}</p>
</form>
@endif
`)
