import type { Octokit, Repository } from './client.js';

export interface Comment {
  pullRequest: number;
  gateId: string;
  body: string;
  /** Whether to post it if the gate has no comment yet. */
  create: boolean;
}

export async function upsertComment(
  octokit: Octokit,
  repository: Repository,
  comment: Comment,
): Promise<void> {
  const { issues, users } = octokit.rest;
  const marker = `<!-- binary-gate ${comment.gateId} -->`;
  const body = `${marker}\n${comment.body}`;
  const issue = { ...repository, issue_number: comment.pullRequest };

  const comments = await octokit.paginate(issues.listComments, { ...issue, per_page: 100 });
  const marked = comments.filter((candidate) => candidate.body?.startsWith(marker));
  let own = marked.find(({ user }) => user?.type === 'Bot');
  if (!own && marked.length > 0) {
    // Anyone can type the marker. A person's comment is ours only if the token is theirs.
    const me = await users.getAuthenticated().catch(() => undefined);
    own = marked.find(({ user }) => me && user?.id === me.data.id);
  }

  if (own) await issues.updateComment({ ...repository, comment_id: own.id, body });
  // A retry could post twice.
  else if (comment.create) await issues.createComment({ ...issue, body, request: { retries: 0 } });
}
