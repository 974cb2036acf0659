// Bench drives a built lingxi on loopback, and prints a Markdown table of its speed and memory against their targets.
// It needs Linux. A wrong reply fails the run; a missed target does not. docs/operator/performance.md has the figures.
//
// The studios are built through the actions. The usual one has 1,000 projects, half of them closed, and 10,000
// inspirations of about 70 characters. The large one has ten times as much, and all its further projects are closed.
// Each group of rows starts a new server on a fresh copy and waits for its daily snapshot. A manager makes the requests.
//
// The yardstick for rates is bare SQLite: one connection with WAL and synchronous=FULL commits five indexed inserts
// of 200 bytes at a time, on the same disk, just before and after the work.
//
// The flag -rows picks from these:
//
//   - create: each request has a new title, so none is answered as a retry.
//   - list: search_inspirations with no query, which is 33 KB with the totals.
//   - burst: 50 people capture 20 inspirations each, by encrypted webhook events, while four clients upload photos.
//   - reply: 21 people ask in turn for a status, the board, a search, a new project and their to-do list.
//     The time runs from when a message is due until the emulator has the reply.
//   - scale: one request at a time, to the two studios in turn, for 50 rows of the board, 20 of the to-do list,
//     a status, and a search with five hits.
//   - queries: the rise in lingxi_statements_total for one view of a page.
//   - photos: peak resident memory, with grainy JPEGs of 4032 × 3024 and one person chatting.
//   - model: a closed figure with a fine relief, as a binary STL of 100 MB. The first is read alone, and more follow
//     while the reply row runs. The download is three.js, the light copy and the preview, without the page.
//   - heic: the median of five uploads, each of which is new to the server, after one that warms it. The yardstick is
//     ImageMagick making one JPEG of 1600 pixels. Without -heic, ImageMagick writes one of 3 megapixels, with no tiles.
//   - phone: Chromium as a phone of 390 × 844 at three times, with an empty cache, 1.6 Mbit/s and 150 ms, over HTTP/1.1.
//     It opens the pages of the demo's studio, whose pictures are enlarged and given grain, and takes the median of three.
//     The weights are those of the HTML of a project with 500 concepts and one with 300 revisions.
//   - demo: from the launch of a new demo until it prints its address.
//   - rest: resident memory three seconds after the start. Ready is the first answer of /readyz.
//   - postgres: with LINGXI_TEST_POSTGRES set, two nodes in turn that share a folder of files.
//     The published figures are from PostgreSQL 15 with its defaults.
package main
