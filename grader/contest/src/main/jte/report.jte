@import java.util.List
@import org.tilejudge.contest.model.SubmissionReport
@import org.tilejudge.judge.Verdict
@param Page page
@param SubmissionReport report
@param List<ShownInput> known
@param String rulesNote
@param boolean summary
!{var lang = page.language();}
@template.excerpt(lang.text("contest.submission.message"), report.cause(lang))
@if(!report.findings().isEmpty())
  <h2>${lang.text("contest.submission.rules")}</h2>
  <ul>@for(var finding : report.findings())<li>${finding.in(lang)}</li>@endfor</ul>
  <p id="rules-note" class="note">${rulesNote}</p>
@endif
@if(!report.tests().isEmpty())
  @if(summary)
    <h2>${lang.text("contest.submission.tests")}</h2>
    <ol class="chips">
      @for(var test : report.tests())
        <li>@template.verdict(page, test.verdict()) <span class="note">${test.hidden() ? lang.text("contest.submission.hidden") : lang.text("contest.submission.example")}</span></li>
      @endfor
    </ol>
  @endif
  !{var first = report.tests().stream().filter(test -> test.verdict() != Verdict.AC).findFirst().orElse(null);}
  @for(int index = 0; index < report.tests().size(); index++)
    !{var test = report.tests().get(index);}
    @if(test.detail() != null)
      !{var shown = known.stream().filter(each -> each.input().equals(test.detail().input())).findFirst().orElse(null);}
      <details class="test" id="test${index + 1}" open="${test == first || report.tests().size() == 1}">
        <summary>${index + 1}. @template.verdict(page, test.verdict()) ${test.detail().name()} <span class="note">${test.detail().cpuMillis()} ms</span></summary>
        <p class="lines">${test.detail().message().in(lang)}</p>
        @if(shown != null)@template.example(page, shown)@else@template.excerpt(lang.text("contest.submission.input"), test.detail().input())@endif
        @template.excerpt(lang.text("contest.submission.output"), test.detail().output())
        @template.excerpt("stderr", test.detail().stderr())
        @template.excerpt(lang.text("contest.submission.trace"), test.detail().trace())
      </details>
    @endif
  @endfor
@endif
