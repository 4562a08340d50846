@import java.util.List
@import java.util.Map
@import org.tilejudge.contest.model.StoredSubmission
@param Page page
@param List<StoredSubmission> receipts
@param Map<Long, String> names
@param String older
@template.frame(page = page, title = page.say("Submissions"), body = @`
<h1>${page.say("Submissions")}</h1>
<div id="submissions" data-live>
  @template.history(page, receipts, names)
  @if(!older.isEmpty())<p><a href="${older}">${page.say("Older ones")}</a></p>@endif
</div>
`)
