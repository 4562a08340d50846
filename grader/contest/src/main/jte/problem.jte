@import org.tilejudge.contest.model.ContestProblem
@import org.tilejudge.contest.model.Refusal
@import org.tilejudge.contest.store.Secrets
@import org.tilejudge.exercise.StructurePolicy
@import org.tilejudge.judge.Job
@import org.tilejudge.support.Texts
@param Page page
@param ContestProblem challenge
@param Refusal refusal = null
@param String source = ""
@param String entry = ""
!{var statement = challenge.statement(page.language());}
!{var limits = challenge.problem().limits();}
!{var quota = page.contest().quota();}
@template.frame(page = page, title = challenge.label() + ". " + statement.title(), body = @`
@if(!page.refresh())
<h1>${challenge.label()}. ${statement.title()}</h1>
@template.alert(page, refusal)
<p class="note">
  ${page.say("{0} and {1} a test.", Texts.seconds(limits.time()), limits.memory())}
  @if(limits.steps() != null)${page.say("At most {0} steps a test.", Page.steps(limits.steps()))}@endif
  ${page.say("{#0} example(s) and {#1} hidden test(s).", challenge.examples(), challenge.problem().tests().size() - challenge.examples())}
  @if(challenge.rules().tables() == Job.Tables.REFUSED)${page.say("Tables of answers may not be shipped.")}@endif
  @if(challenge.rules().structure() instanceof StructurePolicy.Required)
    ${page.say("A Solver must keep the template's rules.")}
  @elseif(challenge.rules().structure() instanceof StructurePolicy.Costs costs)
    ${page.say("Breaking the template's rules costs {0} points.", costs.points())}
  @endif
  <a href="#submit">${page.say("Submit")}</a>
</p>
<article class="statement">$unsafe{ContestPages.markdown(statement.markdown())}</article>
@for(int index = 0; index < challenge.examples(); index++)
  <details class="test">
    <summary>${page.say("The input of example {#0}", index + 1)}</summary>
    <pre>${"\n" + challenge.problem().tests().get(index).input()}</pre>
  </details>
@endfor
<h2 id="submit">${page.say("Submit")}</h2>
<form method="post" action="/problems/${challenge.label()}" enctype="multipart/form-data">
  <input type="hidden" name="key" value="${Secrets.token()}">
  <label>${page.say("Paste a Solver, or a program with a main method")}
    <%-- A browser drops a line end that comes right after the tag, so the source must not supply that one. --%>
    <textarea id="source" name="source" class="code" rows="14" spellcheck="false" autocapitalize="off">${"\n" + source}</textarea>
  </label>
  <div class="row">
    <label>${page.say("Or choose a .java file, a zip or a jar")}
      <input id="file" type="file" name="file" accept=".java,.zip,.jar" data-most="${quota.upload().bytes()}"
             data-refusal="${page.translate(quota.tooLarge().reason())}">
    </label>
    @template.encoding(page)
    <label>${page.say("The class to run, if several could be")}
      <input name="class" value="${entry}" spellcheck="false" autocapitalize="off">
    </label>
  </div>
  <p><button id="send" class="main">${page.say("Submit")}</button></p>
  <p class="note">${page.say("The limits are {0} an upload, {#1} submission(s) a minute and {#2} to a problem.", quota.upload(), quota.perMinute(), quota.perProblem())}</p>
</form>
@endif
`)
