@param Page page
@param org.tilejudge.contest.model.Announcement announcement
<p class="outcome news">
  <span class="note">${announcement.corrected() == null ? page.time(announcement.time()) : page.language().text("contest.news.corrected", page.time(announcement.corrected()))}</span>
  <span class="lines">${announcement.text()}</span>
</p>
