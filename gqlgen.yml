# `go generate` reads this. There is no `resolver:` section, which would regroup resolvers/ by schema file.
schema: [schema.graphqls]
exec:
  filename: graph/generated.go
  package: graph
  worker_limit: 1
model:
  filename: graph/models_generated.go
  package: graph

omit_complexity: true
omit_getters: true
omit_root_models: true
omit_slice_element_pointers: true
omit_enum_json_marshalers: true
omit_gqlgen_version_in_file_notice: true
skip_mod_tidy: true
skip_validation: true

autobind: [kith/internal/model]

models:
  Int: { model: kith/graph.Int }
  DateTime: { model: kith/graph.DateTime }
  Date: { model: kith/graph.Date }
  Role: { model: kith/graph.Role }
  ID: { model: [github.com/99designs/gqlgen/graphql.ID, kith/graph.Ref] }
  ActivityKind: { model: github.com/99designs/gqlgen/graphql.String }
  ContactKind: { model: kith/internal/identity.Kind }
  ErrorCode: { model: kith/internal/apperr.Code }
  Registration: { model: kith/internal/auth.Registration }

  Node: { model: kith/internal/model.Target }
  LeaderboardEntry: { model: kith/internal/model.Entry }
  LeaderboardConnection: { model: kith/internal/model.EntryConnection }
  LeaderboardEdge: { model: kith/internal/model.EntryEdge }
  FollowConnection: { model: kith/internal/model.UserConnection }
  LikerConnection: { model: kith/internal/model.UserConnection }
  FollowedEntityConnection: { model: kith/internal/model.EntityConnection }
  LikedEntityConnection: { model: kith/internal/model.EntityConnection }
  FollowEdge: { model: kith/internal/model.UserEdge, fields: { followedAt: { fieldName: At } } }
  LikerEdge: { model: kith/internal/model.UserEdge, fields: { likedAt: { fieldName: At } } }
  FollowedEntityEdge: { model: kith/internal/model.EntityEdge, fields: { followedAt: { fieldName: At } } }
  LikedEntityEdge: { model: kith/internal/model.EntityEdge, fields: { likedAt: { fieldName: At } } }

  Rejection: { model: kith/internal/apperr.Rejection }
  Captcha: { model: kith/internal/captcha.Challenge }
  CaptchaAnswer: { model: kith/internal/captcha.Answer }
  CodeRequest: { model: kith/internal/otp.Issued }
  ContactProof: { model: kith/internal/auth.Proof }
  SessionOptions: { model: kith/internal/auth.SessionOptions }
  RegisterInput: { model: kith/internal/auth.RegisterInput }
  LoginInput: { model: kith/internal/auth.LoginInput }
  EdgeInput: { model: kith/internal/edge.Imported }
  VisitInput: { model: kith/internal/site.Visit }
  AudienceDay: { model: kith/internal/audience.Day }
  Retention: { model: kith/internal/audience.Retention }
  Cohort: { model: kith/internal/audience.Cohort }

  ProfileInput:
    fields:
      displayName: { omittable: true }
      avatarUrl: { omittable: true }
      bio: { omittable: true }
  UpsertUserInput:
    fields:
      displayName: { omittable: true }
      avatarUrl: { omittable: true }
      bio: { omittable: true }
  UpsertEntityInput:
    fields:
      ownerId: { omittable: true }
      title: { omittable: true }
      url: { omittable: true }
