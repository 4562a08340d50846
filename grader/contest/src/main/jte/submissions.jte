@import java.util.List
@import java.util.Map
@import org.tilejudge.contest.model.StoredSubmission
@param Page page
@param List<StoredSubmission> submissions
@param Map<Long, String> names
@param String older
!{var lang = page.language();}
@template.frame(page = page, title = lang.text("contest.nav.submissions"), body = @`
<h1>${lang.text("contest.nav.submissions")}</h1>
<div id="submissions" data-live>
  @template.history(page, submissions, names)
  @if(!older.isEmpty())<p><a href="${older}">${lang.text("contest.history.older")}</a></p>@endif
</div>
`)
