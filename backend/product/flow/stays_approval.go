package flow

var approvalStays = map[string]stages{
	"hand_over_approval":   {Approval},
	"create_guest_link":    {Sampling, Approval},
	"promise_sample_date":  {Sampling},
	"submit_factory_quote": {Sampling},
	"send_factory_photos":  {Sampling},
	"answer_revision":      {Sampling},
	"ship_sample":          {Sampling},
}
