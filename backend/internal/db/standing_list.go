package db

import (
	"context"
	"database/sql"
	"slices"
)

// idsAtOnce keeps a query well within both engines' limits on parameters.
const idsAtOnce = 1000

// Standing is a project with what the board shows of its records. What the project lacks is zero.
type Standing struct {
	Project     Project
	Owner       string
	CoverID     int64
	HasConcepts bool
	Figures     []Figure
	// Promised is valid while an outside modeler is at work, and holds their date if they have given one.
	Promised sql.NullString
	// Brief is the current one, Deliveries are those of models, oldest first, and Rounds the latest of each open task.
	Brief      Brief
	Deliveries []ModelNote
	Rounds     []CurrentRound
	// Approval is the pending one, and Decisions are its own, by level.
	Approval  Approval
	Decisions []ApprovalDecision
	SignOffs  []SignOffRequest
}

// CurrentRound is the latest round of an open task.
type CurrentRound struct {
	Round   Round
	Factory string
	// Alongside marks a task that holds no other up, as for the box.
	Alongside bool
	// Blockers counts the task's open blocking revisions.
	Blockers int
}

// Standings returns those of the projects that exist, in the order of the ids. It takes the same few queries for each thousand.
func (q *Queries) Standings(ctx context.Context, ids []int64) (all []*Standing, err error) {
	for ids := range slices.Chunk(ids, idsAtOnce) {
		byID, err := q.standings(ctx, ids)
		if err != nil {
			return nil, err
		}
		for _, id := range ids {
			if s, ok := byID[id]; ok {
				all = append(all, s)
			}
		}
	}
	return all, nil
}

const (
	selectHeads = `SELECT p.id, p.title, p.description, p.stage, p.held_from, p.private, p.carried_in, p.launch,
    p.kind, p.owner_id, p.created_at, p.moved_at, u.name,
    COALESCE(
        CASE WHEN p.stage = 'modeling' THEN (SELECT MAX(a.id) FROM attachments t JOIN assets a ON a.id = t.asset_id
            WHERE t.subject = 'P-' || p.id AND t.slot LIKE 'model:%' AND a.light_hash <> '' AND a.created_at >= p.moved_at) END,
        (SELECT c.asset_id FROM concepts c WHERE c.project_id = p.id AND c.selected),
        (SELECT MIN(c.asset_id) FROM concepts c WHERE c.project_id = p.id AND c.verdict <> 'dropped'),
        (SELECT MIN(a.id) FROM attachments t JOIN assets a ON a.id = t.asset_id
            WHERE t.subject = 'P-' || p.id AND t.slot = 'reference' AND t.removed_at = 0 AND a.width > 0),
        0),
    EXISTS (SELECT 1 FROM concepts c WHERE c.project_id = p.id),
    (SELECT MAX(i.promised) FROM invitations i WHERE i.project_id = p.id AND i.purpose = 'model' AND i.ended_at = 0)
FROM projects p JOIN users u ON u.id = p.owner_id WHERE p.id`

	selectSignOffs = `SELECT project_id, id, kind, status, basis, chain, hand_overs, requested_by, requested_at
FROM sign_off_requests WHERE project_id`

	selectFigures = `SELECT id, project_id, secret, size, colors, concept_id FROM figures WHERE removed_at = 0 AND project_id`

	selectBriefs = `SELECT b.id, b.project_id, b.version, b.concept_id, b.spec, b.created_at, b.confirmed_at FROM briefs b
WHERE b.version = (SELECT MAX(x.version) FROM briefs x WHERE x.project_id = b.project_id AND NOT x.discarded) AND b.project_id`

	selectDeliveries = `SELECT project_id, brief_id, verdict, rework_due, created_at, decided_at, figure_id, concept_id
FROM model_notes WHERE delivery AND project_id`

	selectRounds = `SELECT r.project_id, r.number, r.sign_off, r.due, r.details, r.status, r.superseded,
    r.brief_id, r.kept_for, r.passes, r.created_at, r.received_at, r.decided_at, r.sample_type, s.alongside, f.name,
    (SELECT COUNT(*) FROM revisions v WHERE v.project_id = s.project_id AND v.task_id = s.id
        AND v.blocking AND v.deleted_at = 0 AND v.status IN ('open', 'reported_fixed'))
FROM sample_tasks s JOIN rounds r ON r.task_id = s.id JOIN factories f ON f.id = s.factory_id
WHERE s.status = 'open' AND r.number = (SELECT MAX(x.number) FROM rounds x WHERE x.task_id = s.id) AND s.project_id`

	selectApprovals = `SELECT a.project_id, a.id, a.chain, a.hand_overs, a.submitted_by,
    COALESCE(d.level, 0), COALESCE(d.user_id, 0), d.created_at
FROM approvals a LEFT JOIN approval_decisions d ON d.approval_id = a.id WHERE a.status = 'pending' AND a.project_id`
)

func (q *Queries) standings(ctx context.Context, ids []int64) (map[int64]*Standing, error) {
	var args arguments
	list := in(&args, ids)
	heads, err := collect(ctx, q.db, selectHeads+list, args, func(s *Standing) []any {
		p := &s.Project
		return []any{
			&p.ID, &p.Title, &p.Description, &p.Stage, &p.HeldFrom, &p.Private, &p.CarriedIn, &p.Launch,
			&p.Kind, &p.OwnerID, &p.CreatedAt, &p.MovedAt, &s.Owner, &s.CoverID, &s.HasConcepts, &s.Promised,
		}
	})
	if err != nil {
		return nil, err
	}
	byID := map[int64]*Standing{}
	for i := range heads {
		byID[heads[i].Project.ID] = &heads[i]
	}
	for _, add := range []func(context.Context, string, arguments, map[int64]*Standing) error{
		q.addFigures, q.addBriefs, q.addDeliveries, q.addRounds, q.addApprovals, q.addSignOffs,
	} {
		if err := add(ctx, list, args, byID); err != nil {
			return nil, err
		}
	}
	return byID, nil
}

func (q *Queries) addFigures(ctx context.Context, list string, args arguments, to map[int64]*Standing) error {
	figures, err := collect(ctx, q.db, selectFigures+list+" ORDER BY project_id, id", args, func(f *Figure) []any {
		return []any{&f.ID, &f.ProjectID, &f.Secret, &f.Size, &f.Colors, &f.ConceptID}
	})
	for _, figure := range figures {
		s := to[figure.ProjectID]
		s.Figures = append(s.Figures, figure)
	}
	return err
}

func (q *Queries) addBriefs(ctx context.Context, list string, args arguments, to map[int64]*Standing) error {
	briefs, err := collect(ctx, q.db, selectBriefs+list, args, func(b *Brief) []any {
		return []any{&b.ID, &b.ProjectID, &b.Version, &b.ConceptID, &b.Spec, &b.CreatedAt, &b.ConfirmedAt}
	})
	for _, brief := range briefs {
		to[brief.ProjectID].Brief = brief
	}
	return err
}

func (q *Queries) addDeliveries(ctx context.Context, list string, args arguments, to map[int64]*Standing) error {
	deliveries, err := collect(ctx, q.db, selectDeliveries+list+" ORDER BY project_id, id", args, func(n *ModelNote) []any {
		return []any{&n.ProjectID, &n.BriefID, &n.Verdict, &n.ReworkDue, &n.CreatedAt, &n.DecidedAt, &n.FigureID, &n.ConceptID}
	})
	for _, delivery := range deliveries {
		s := to[delivery.ProjectID]
		s.Deliveries = append(s.Deliveries, delivery)
	}
	return err
}

func (q *Queries) addRounds(ctx context.Context, list string, args arguments, to map[int64]*Standing) error {
	rounds, err := collect(ctx, q.db, selectRounds+list+" ORDER BY s.project_id, s.id", args, func(c *CurrentRound) []any {
		r := &c.Round
		return []any{
			&r.ProjectID, &r.Number, &r.Approvable, &r.Due, &r.Details, &r.Status, &r.Superseded,
			&r.BriefID, &r.KeptFor, &r.Passes, &r.CreatedAt, &r.ReceivedAt, &r.DecidedAt, &r.SampleType,
			&c.Alongside, &c.Factory, &c.Blockers,
		}
	})
	for _, current := range rounds {
		s := to[current.Round.ProjectID]
		s.Rounds = append(s.Rounds, current)
	}
	return err
}

func (q *Queries) addApprovals(ctx context.Context, list string, args arguments, to map[int64]*Standing) error {
	type signature struct {
		approval Approval
		decision ApprovalDecision // Zero while nobody has signed.
	}
	signatures, err := collect(ctx, q.db, selectApprovals+list+" ORDER BY d.level", args, func(s *signature) []any {
		a, d := &s.approval, &s.decision
		return []any{&a.ProjectID, &a.ID, &a.Chain, &a.HandOvers, &a.SubmittedBy, &d.Level, &d.UserID, &d.CreatedAt}
	})
	for _, row := range signatures {
		s := to[row.approval.ProjectID]
		s.Approval = row.approval
		row.decision.ApprovalID = row.approval.ID
		if row.decision.UserID != 0 {
			s.Decisions = append(s.Decisions, row.decision)
		}
	}
	return err
}

func (q *Queries) addSignOffs(ctx context.Context, list string, args arguments, to map[int64]*Standing) error {
	requests, err := collect(ctx, q.db, selectSignOffs+list+" ORDER BY id", args, func(r *SignOffRequest) []any {
		return []any{&r.ProjectID, &r.ID, &r.Kind, &r.Status, &r.Basis, &r.Chain, &r.HandOvers, &r.RequestedBy, &r.RequestedAt}
	})
	for _, request := range requests {
		s := to[request.ProjectID]
		s.SignOffs = append(s.SignOffs, request)
	}
	return err
}
